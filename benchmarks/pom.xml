<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hyper</groupId>
    <artifactId>hyper-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hyper-benchmarks</artifactId>
  <description>Measurements of quality and speed, beside other methods.</description>

  <dependencyManagement>
    <dependencies>
      <!-- The server's Netty. The driver asks for a later one, and with a mix of both Bolt hangs. -->
      <dependency>
        <groupId>io.netty</groupId>
        <artifactId>netty-bom</artifactId>
        <version>${netty.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>hyper</groupId>
      <artifactId>hyper-loaders</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hyper</groupId>
      <artifactId>hyper-procedures</artifactId>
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
