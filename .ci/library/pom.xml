<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>app</artifactId>
  <version>1</version>
  <description>A program that depends on the installed library. The script beside it builds it outside the repository.</description>

  <dependencies>
    <dependency>
      <groupId>klondike</groupId>
      <artifactId>klondike</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <!-- target/dependency: the library and all that it brings. -->
            <id>jars</id>
            <phase>validate</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
          </execution>
          <execution>
            <!-- Animal Sniffer looks only at a project's own classes, so those of the jars are put in their place. -->
            <id>classes</id>
            <phase>validate</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <excludes>META-INF/**,module-info.class</excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <!-- What Android 14 has. -->
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-34</artifactId>
                <version>0.12.0</version>
              </signature>
              <!-- fastutil names it only to deserialise a lambda, which the library never does. -->
              <ignores>java.lang.invoke.SerializedLambda</ignores>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
