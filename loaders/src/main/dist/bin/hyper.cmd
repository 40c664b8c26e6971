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

rem Java 19 and later can keep the classes that a run loads, which shortens later starts.
set "sharing="
if not defined HYPER_CACHE set "HYPER_CACHE=%LOCALAPPDATA%\hyper"
if "%HYPER_CACHE%"=="off" goto run
"%java%" -XX:-AutoCreateSharedArchive --version <nul >nul 2>&1 || goto run
if exist "%HYPER_CACHE%\hyper.jsa" set sharing="-XX:SharedArchiveFile=%HYPER_CACHE%\hyper.jsa"
if not "%~1"=="build" if not "%~1"=="demo" if not "%~1"=="extract" goto run
if "%~2"=="--help" goto run
if "%~2"=="-h" goto run
mkdir "%HYPER_CACHE%" 2>nul
set sharing=-XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%HYPER_CACHE%\hyper.jsa"

:run
"%java%" "@%root%\conf\jvm.options" "@%root%\conf\%length%.options" %sharing% %heap% %JAVA_OPTS% -cp "%root%\lib\*;%root%\app\hyper.jar" hyper.loaders.Hyper %*
exit /b %ERRORLEVEL%
