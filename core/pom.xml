<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lifescope</groupId>
    <artifactId>lifescope-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>lifescope-core</artifactId>
  <name>Lifescope core</name>

  <dependencies>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Fails the build if a program written against the release would no longer compile or link. -->
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>cmp</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <oldVersion>
            <file>
              <path>${project.basedir}/src/test/released/lifescope-core-0.1.0.jar</path>
            </file>
          </oldVersion>
          <newVersion>
            <file>
              <path>${project.build.directory}/${project.build.finalName}.jar</path>
            </file>
          </newVersion>
          <parameter>
            <!-- Sub-packages are not exported, so their classes may come and go. -->
            <ignoreMissingClassesByRegularExpressions>
              <ignoreMissingClassesByRegularExpression>org\.lifescope\.\w+\.[a-z]+\..*</ignoreMissingClassesByRegularExpression>
            </ignoreMissingClassesByRegularExpressions>
            <!-- The packages that the module exports, without their sub-packages. -->
            <includes>
              <include>org.lifescope.analysis</include>
              <include>org.lifescope.engine</include>
              <include>org.lifescope.format</include>
              <include>org.lifescope.pattern</include>
              <include>org.lifescope.raster</include>
              <include>org.lifescope.rule</include>
            </includes>
            <!-- Pattern is sealed, so no program implements it, and a method that it gains breaks none. -->
            <excludes>
              <exclude>org.lifescope.pattern.Pattern#highestState()</exclude>
              <exclude>org.lifescope.pattern.Pattern#mapStates(java.util.function.IntUnaryOperator)</exclude>
              <exclude>org.lifescope.pattern.Pattern#populationByState()</exclude>
            </excludes>
            <includeExclusively>true</includeExclusively>
            <onlyModified>true</onlyModified>
            <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
            <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
            <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
          </parameter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
