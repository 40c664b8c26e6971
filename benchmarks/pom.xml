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

  <artifactId>hyper-benchmarks</artifactId>
  <description>Measurements of quality and speed, beside other methods.</description>

  <dependencies>
    <dependency>
      <groupId>hyper</groupId>
      <artifactId>hyper-training</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <hyper.root>${maven.multiModuleProjectDirectory}</hyper.root>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
