@echo off
rem Starts the hyper command. bin/hyper is its twin for Unix, and conf holds the options of both.
rem No value is expanded inside parentheses, since a path may hold one.
setlocal DisableDelayedExpansion

set "root=%~dp0.."
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto found
where /q java.exe && set "java=java.exe" && goto found
echo hyper: Java is missing: install it, 17 or later, or set JAVA_HOME. 1>&2
exit /b 1
:found

rem A query counts as long, since cmd cannot safely look into its text.
set "length=long"
if "%~1"=="" set "length=short"
for %%c in (completion demo tree -h --help -V --version) do if "%~1"=="%%c" set "length=short"

set "heap="
if defined HYPER_HEAP set "heap=-Xmx%HYPER_HEAP%"

set "sharing="
if not defined HYPER_CACHE set "HYPER_CACHE=%LOCALAPPDATA%\hyper"
if not "%HYPER_CACHE%"=="off" set sharing="-Dhyper.classArchive=%HYPER_CACHE%\classes.jsa"
if exist "%HYPER_CACHE%\classes.jsa" set sharing=%sharing% "-XX:SharedArchiveFile=%HYPER_CACHE%\classes.jsa"

rem Hyper writes UTF-8. Without the redirections, chcp would swallow piped input.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul

"%java%" "@%root%\conf\jvm.options" "@%root%\conf\%length%.options" %sharing% %heap% %JAVA_OPTS% -cp "%root%\lib\*;%root%\app\hyper.jar" hyper.loaders.Hyper %*
set "status=%ERRORLEVEL%"

if defined page chcp %page% <nul >nul
exit /b %status%
