<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.donguri</groupId>
  <artifactId>donguri</artifactId>
  <version>0.1.0</version>

  <name>Donguri</name>
  <description>The Squirrel and TJS2 scripting languages as JSR-223 engines for the JVM.</description>
  <url>https://github.com/donguri-lang/donguri</url>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The Donguri contributors</name>
      <url>https://github.com/donguri-lang/donguri</url>
    </developer>
  </developers>

  <scm>
    <url>https://github.com/donguri-lang/donguri</url>
    <connection>scm:git:https://github.com/donguri-lang/donguri.git</connection>
  </scm>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <antlr.version>4.13.2</antlr.version>
    <asm.version>9.9.1</asm.version>
    <jline.version>4.6.0</jline.version>
    <errorprone.arguments>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-.*</errorprone.arguments>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4-runtime</artifactId>
      <version>${antlr.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>${asm.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>org.jruby.joni</groupId>
      <artifactId>joni</artifactId>
      <version>2.2.10</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>

    <!-- Only the command line's project file needs it. -->
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
      <optional>true</optional>
    </dependency>

    <!-- Only the debugger and the language server need these. LSP4J would take any Gson from a range. -->
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
      <version>1.0.0</version>
      <optional>true</optional>
      <exclusions>
        <exclusion>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j.debug</artifactId>
      <version>1.0.0</version>
      <optional>true</optional>
      <exclusions>
        <exclusion>
          <groupId>com.google.code.gson</groupId>
          <artifactId>gson</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
      <optional>true</optional>
      <exclusions>
        <exclusion>
          <groupId>com.google.errorprone</groupId>
          <artifactId>error_prone_annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>

    <!-- Only the command line needs these. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
      <optional>true</optional>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>5.24.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>${asm.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>

    <!-- Real hosts, for the integration tests. -->
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-webmvc</artifactId>
      <version>6.2.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.tomcat.embed</groupId>
      <artifactId>tomcat-embed-core</artifactId>
      <version>10.1.42</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.ant</groupId>
      <artifactId>ant</artifactId>
      <version>1.10.15</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-core</artifactId>
      <version>2.24.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.camunda.bpm</groupId>
      <artifactId>camunda-engine</artifactId>
      <version>7.22.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>2.3.232</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.camel</groupId>
      <artifactId>camel-script</artifactId>
      <version>2.25.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Camel 2 takes this for a part of the JDK. -->
      <groupId>javax.xml.bind</groupId>
      <artifactId>jaxb-api</artifactId>
      <version>2.3.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>META-INF-services</directory>
        <targetPath>META-INF/services</targetPath>
      </resource>
      <resource>
        <directory>${project.basedir}</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <groupId>org.antlr</groupId>
        <artifactId>antlr4-maven-plugin</artifactId>
        <version>${antlr.version}</version>
        <configuration>
          <sourceDirectory>grammar</sourceDirectory>
          <listener>false</listener>
          <visitor>true</visitor>
          <treatWarningsAsErrors>true</treatWarningsAsErrors>
        </configuration>
        <executions>
          <execution>
            <id>squirrel</id>
            <goals>
              <goal>antlr4</goal>
            </goals>
            <configuration>
              <includes>
                <include>Squirrel*.g4</include>
              </includes>
              <arguments>
                <argument>-package</argument>
                <argument>io.donguri.squirrel.syntax</argument>
              </arguments>
              <outputDirectory>${project.build.directory}/generated-sources/antlr4/io/donguri/squirrel/syntax</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>tjs2</id>
            <goals>
              <goal>antlr4</goal>
            </goals>
            <configuration>
              <includes>
                <include>Tjs2*.g4</include>
              </includes>
              <arguments>
                <argument>-package</argument>
                <argument>io.donguri.tjs2.syntax</argument>
              </arguments>
              <outputDirectory>${project.build.directory}/generated-sources/antlr4/io/donguri/tjs2/syntax</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>

      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- The names of locals would make the jars a tenth larger. -->
          <debuglevel>source,lines</debuglevel>
          <compilerArgs>
            <!-- The first dynamic concatenation costs a cold JVM about 30 ms. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>locate-mockito-agent</id>
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
          <execution>
            <!-- What a server might already hold, for the tests of the -all jar. -->
            <id>other-versions</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.antlr</groupId>
                  <artifactId>antlr4-runtime</artifactId>
                  <version>4.7.2</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.ow2.asm</groupId>
                  <artifactId>asm</artifactId>
                  <version>5.2</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/other-versions</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <argLine>-javaagent:${org.mockito:mockito-core:jar} -Xshare:off -Duser.timezone=UTC</argLine>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <!-- The last build's jar has been shaded, and must not be shaded again. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>

      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <configuration>
          <detectJavaApiLink>false</detectJavaApiLink>
          <sourceFileIncludes>
            <include>module-info.java</include>
            <include>io/donguri/api/*.java</include>
            <include>io/donguri/engine/*.java</include>
          </sourceFileIncludes>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>all</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <finalName>donguri-all</finalName>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <exclude>org.jspecify:jspecify</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                    <exclude>META-INF/jline/**</exclude>
                    <exclude>META-INF/proguard/**</exclude>
                    <!-- LSP4J's jars are signed. -->
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>about.html</exclude>
                    <!-- It would add a charset to the host's JVM. -->
                    <exclude>META-INF/services/java.nio.charset.spi.CharsetProvider</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.fasterxml.jackson.core:jackson-core</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                    <exclude>**/filter/**</exclude>
                    <exclude>**/fdp/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>org.antlr.</pattern>
                  <shadedPattern>io.donguri.shaded.antlr.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.objectweb.asm.</pattern>
                  <shadedPattern>io.donguri.shaded.asm.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.jackson.core.</pattern>
                  <shadedPattern>io.donguri.shaded.jackson.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.joni.</pattern>
                  <shadedPattern>io.donguri.shaded.joni.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jcodings.</pattern>
                  <shadedPattern>io.donguri.shaded.jcodings.</shadedPattern>
                </relocation>
                <relocation>
                  <!-- jcodings keeps its data outside its package. -->
                  <pattern>^(/?)tables/</pattern>
                  <shadedPattern>$1io/donguri/shaded/jcodings/tables/</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
                <relocation>
                  <pattern>org.eclipse.lsp4j.</pattern>
                  <shadedPattern>io.donguri.shaded.lsp4j.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tomlj.</pattern>
                  <shadedPattern>io.donguri.shaded.tomlj.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.gson.</pattern>
                  <shadedPattern>io.donguri.shaded.gson.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>picocli.</pattern>
                  <shadedPattern>io.donguri.shaded.picocli.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jline.</pattern>
                  <shadedPattern>io.donguri.shaded.jline.</shadedPattern>
                  <excludes>
                    <!-- JNI binds these by name. Only the command line loads them. -->
                    <exclude>org.jline.nativ.**</exclude>
                  </excludes>
                </relocation>
                <relocation>
                  <!-- The files here name classes, so src/main/shaded has replacements. -->
                  <pattern>^META-INF/jline/providers/</pattern>
                  <shadedPattern>io/donguri/shaded/jline/providers/</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>io.donguri.cli.Main</mainClass>
                  <manifestEntries>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/jni</file>
                  <resource>io/donguri/shaded/jline/providers/jni</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/exec</file>
                  <resource>io/donguri/shaded/jline/providers/exec</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/THIRD-PARTY.txt</file>
                  <resource>META-INF/THIRD-PARTY.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/LICENSE-APACHE-2.0.txt</file>
                  <resource>META-INF/LICENSE-APACHE-2.0.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
          <execution>
            <!-- Hosts bring their own ANTLR, ASM and Jackson, in versions that cannot stand in for ours. -->
            <id>library</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>org.antlr:antlr4-runtime</include>
                  <include>org.ow2.asm:asm</include>
                  <include>org.ow2.asm:asm-tree</include>
                  <include>com.fasterxml.jackson.core:jackson-core</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>org.*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- The parsers are generated, and nothing searches or rewrites their trees. -->
                  <artifact>org.antlr:antlr4-runtime</artifact>
                  <excludes>
                    <exclude>**/tree/xpath/**</exclude>
                    <exclude>**/TokenStreamRewriter*</exclude>
                    <exclude>**/tree/pattern/**</exclude>
                    <exclude>**/Unbuffered*</exclude>
                    <exclude>**/LexerInterpreter*</exclude>
                    <exclude>**/InterpreterDataReader*</exclude>
                    <exclude>**/DiagnosticErrorListener*</exclude>
                    <exclude>**/LogManager*</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Neither its filters nor its own reading of floats is used. -->
                  <artifact>com.fasterxml.jackson.core:jackson-core</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/**</exclude>
                    <exclude>**/filter/**</exclude>
                    <exclude>**/fdp/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson.core.</pattern>
                  <shadedPattern>io.donguri.shaded.jackson.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.antlr.</pattern>
                  <shadedPattern>io.donguri.shaded.antlr.</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.objectweb.asm.</pattern>
                  <shadedPattern>io.donguri.shaded.asm.</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/LICENSE-APACHE-2.0.txt</file>
                  <resource>META-INF/LICENSE-APACHE-2.0.txt</resource>
                </transformer>
                <!-- Shading drops module descriptors. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.build.outputDirectory}/module-info.class</file>
                  <resource>module-info.class</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <file>${project.basedir}/src/main/shaded/THIRD-PARTY.txt</file>
                  <resource>META-INF/THIRD-PARTY.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <!-- jlink takes no automatic module. -->
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <version>1.3.0.Final</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>add-module-info</goal>
            </goals>
            <configuration>
              <jvmVersion>base</jvmVersion>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <overwriteExistingFiles>true</overwriteExistingFiles>
              <modules>
                <module>
                  <file>${project.build.directory}/donguri-all.jar</file>
                  <moduleInfoFile>${project.basedir}/src/main/shaded/module-info.java</moduleInfoFile>
                  <mainClass>io.donguri.cli.Main</mainClass>
                </module>
              </modules>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- ModiTect leaves a jar that only its owner can read. -->
                <setpermissions mode="644" nonPosixMode="pass">
                  <file file="${project.build.directory}/donguri-all.jar"/>
                </setpermissions>

                <!-- The command line with its launchers, as a folder and as a zip. -->
                <property name="home" location="${project.build.directory}/donguri"/>
                <delete dir="${home}"/>
                <copy todir="${home}/bin">
                  <fileset dir="${project.basedir}/src/main/bin"/>
                </copy>
                <copy todir="${home}/lib" file="${project.build.directory}/donguri-all.jar"/>
                <copy todir="${home}" file="${project.basedir}/LICENSE"/>
                <copy todir="${home}" file="${project.basedir}/src/main/shaded/THIRD-PARTY.txt"/>
                <setpermissions mode="755" nonPosixMode="pass">
                  <file file="${home}/bin/donguri"/>
                </setpermissions>
                <zip destfile="${project.build.directory}/${project.build.finalName}.zip"
                     modificationtime="${project.build.outputTimestamp}">
                  <zipfileset dir="${home}" prefix="${project.build.finalName}" excludes="bin/donguri"/>
                  <zipfileset dir="${home}" prefix="${project.build.finalName}" includes="bin/donguri" filemode="755"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <systemPropertyVariables>
            <jar.library>${project.build.directory}/${project.build.finalName}.jar</jar.library>
            <jar.all>${project.build.directory}/donguri-all.jar</jar.all>
            <zip>${project.build.directory}/${project.build.finalName}.zip</zip>
            <jar.others>${project.build.directory}/other-versions</jar.others>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>samples/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Warnings are errors, except in a build that only wants the jars: that works on any later JDK too. -->
      <id>lint</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <properties>
        <maven.javadoc.failOnWarnings>true</maven.javadoc.failOnWarnings>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-Xlint:all,-requires-automatic,-exports,-processing</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${errorprone.arguments} -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-Werror</arg>
                    <!-- Log4j's classes name annotations that it does not bring along. -->
                    <arg>-Xlint:all,-processing,-classfile</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone.arguments} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
