<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hyper</groupId>
    <artifactId>hyper-neo4j-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../config/neo4j-parent</relativePath>
  </parent>

  <artifactId>hyper-server-tests</artifactId>
  <description>Tests of the plugin jar and the command against Neo4j server processes.</description>

  <dependencies>
    <dependency>
      <groupId>hyper</groupId>
      <artifactId>hyper-loaders</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.neo4j.app</groupId>
      <artifactId>neo4j-server</artifactId>
      <version>${neo4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <skipITs>${hyper.plugin.skip}</skipITs>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <!-- The servers do the work. -->
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8</argLine>
        </configuration>
        <executions>
          <!-- A limit of two seconds means nothing while another server has the cores. -->
          <execution>
            <id>alone</id>
            <goals>
              <goal>integration-test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/TransactionsIT.java</include>
              </includes>
            </configuration>
          </execution>
          <execution>
            <id>two-at-a-time</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <excludes>
                <exclude>**/TransactionsIT.java</exclude>
              </excludes>
              <forkCount>2</forkCount>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
