<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays the command out in target/hyper, where ./hyper runs it, and packs it. The pom calls this. -->
<project name="distribution">
  <property name="home" location="${project.build.directory}/hyper"/>
  <property name="extras" location="${project.build.directory}/extras"/>
  <property name="collections" value="eclipse-collections-of-neo4j-${neo4j.version}.jar"/>

  <target name="lay-out">
    <!-- Unchanged libraries keep their dates, which the JVM's class archive is bound to. -->
    <sync todir="${home}/lib">
      <mappedresources>
        <restrict>
          <path refid="maven.runtime.classpath"/>
          <type type="file"/>
          <not><name regex="[/\\](hyper|eclipse-collections)-[^/\\]*$"/></not>
        </restrict>
        <flattenmapper/>
      </mappedresources>
      <preserveintarget includes="${collections}"/>
    </sync>

    <!-- Signed classes cannot be archived, and each start would check the signatures ten times over. -->
    <zip destfile="${home}/lib/${collections}" duplicate="preserve" level="1" filesonly="true">
      <zipfileset src="${org.eclipse.collections:eclipse-collections:jar}" excludes="META-INF/*.*"/>
      <zipfileset src="${org.eclipse.collections:eclipse-collections-api:jar}" excludes="META-INF/*.*"/>
    </zip>

    <!-- Moved into place, so that a build does not disturb a running command. -->
    <zip destfile="${home}/next.jar" compress="false" duplicate="preserve">
      <fileset dir="../core/target/classes"/>
      <fileset dir="../readers/target/classes"/>
      <fileset dir="../procedures/target/classes" excludes="META-INF/THIRD-PARTY.txt"/>
      <fileset dir="target/classes"/>
    </zip>
    <move file="${home}/next.jar" tofile="${home}/app/hyper.jar"/>

    <copy todir="${home}"><fileset dir="src/main/dist"/></copy>
    <chmod file="${home}/bin/hyper" perm="755"/>
    <touch file="${project.build.directory}/hyper.stamp" datetime="${build.start}" pattern="yyyy-MM-dd'T'HH:mm:ssX"/>
  </target>

  <target name="pack">
    <mkdir dir="${extras}/completion"/>
    <java classname="hyper.loaders.Hyper" classpathref="maven.runtime.classpath" fork="true" failonerror="true"
        output="${extras}/completion/hyper.bash" logerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <arg value="completion"/>
    </java>
    <unzip src="${org.neo4j:neo4j:jar}" dest="${extras}/licenses/neo4j">
      <patternset includes="META-INF/LICENSE*,META-INF/NOTICE*"/>
      <flattenmapper/>
    </unzip>

    <!-- Nearly all of it is jars, which are compressed already. -->
    <property name="top" value="hyper-${project.version}"/>
    <delete file="${project.build.directory}/${top}.zip"/>
    <zip destfile="${project.build.directory}/${top}.zip" compress="false" encoding="UTF-8">
      <zipfileset prefix="${top}" dir="${home}" excludes="bin/hyper"/>
      <zipfileset prefix="${top}" dir="${home}" includes="bin/hyper" filemode="755"/>
      <zipfileset prefix="${top}" dir="${extras}"/>
      <zipfileset prefix="${top}" dir=".." includes="README.md,CHANGELOG.md,LICENSE,docs/**,cypher/**"/>
      <zipfileset prefix="${top}/plugin" file="../procedures/target/hyper-plugin.jar"/>
    </zip>
  </target>
</project>
