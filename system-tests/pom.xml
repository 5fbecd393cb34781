<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.flashsale</groupId>
    <artifactId>flashsale</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>system-tests</artifactId>
  <description>Black-box tests of real processes.</description>

  <properties>
    <pace>!slow</pace>
    <!-- Much of a fault test is waiting, which a second JVM with stacks of its own fills. -->
    <forks>2</forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-clients</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>redis.clients</groupId>
      <artifactId>jedis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.mysql</groupId>
      <artifactId>mysql-connector-j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework</groupId>
      <artifactId>spring-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.nimbusds</groupId>
      <artifactId>nimbus-jose-jwt</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Stacks are taken down as the JVM exits. -->
          <forkedProcessExitTimeoutInSeconds>180</forkedProcessExitTimeoutInSeconds>
          <forkCount>${forks}</forkCount>
          <enableProcessChecker>native</enableProcessChecker>
          <runOrder>alphabetical</runOrder>
          <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx1g</argLine>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <groups>${pace} &amp; !own-stack</groups>
            </configuration>
          </execution>
          <!-- In new JVMs, so that no shared stack idles beside them. The alphabet starts the longest first. -->
          <execution>
            <id>own-stacks</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>${pace} &amp; own-stack</groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the tests that the default run leaves out, and only those. -->
    <profile>
      <id>slow</id>
      <properties>
        <pace>slow</pace>
        <!-- Beside a whole cluster, another test's processes get so little of two cores that their time-outs pass. -->
        <forks>1</forks>
      </properties>
    </profile>
  </profiles>
</project>
