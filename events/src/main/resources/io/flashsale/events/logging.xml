<?xml version="1.0" encoding="UTF-8"?>
<!-- The logs of both services. -->
<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml"/>
  <property name="TIME" value="%d{yyyy-MM-dd'T'HH:mm:ss.SSS'Z',UTC}"/>

  <!-- Messages may quote users' text. Only an entry's first line starts at the margin, so none can forge an entry. -->
  <appender name="CONSOLE" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>${CONSOLE_LOG_THRESHOLD}</level>
    </filter>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>${TIME} %5p [%t] %logger{0}: %replace(%replace(%m%n%ex){'[\x00-\x08\x0B-\x1F\x7F-\x9F\u2028\u2029]', '?'}){'\n(?!\z)', '$0  '}%nopex</pattern>
    </encoder>
  </appender>
  <root level="INFO">
    <appender-ref ref="CONSOLE"/>
  </root>

  <condition class="ch.qos.logback.core.boolex.IsPropertyDefinedCondition">
    <key>FLASHSALE_TRAIL_FILE</key>
  </condition>
  <if>
    <then>
      <appender name="TRAIL_OUTPUT" class="ch.qos.logback.core.rolling.RollingFileAppender">
        <file>${FLASHSALE_TRAIL_FILE}</file>
        <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
          <fileNamePattern>${FLASHSALE_TRAIL_FILE}.%i</fileNamePattern>
          <maxIndex>3</maxIndex>
        </rollingPolicy>
        <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
          <maxFileSize>${FLASHSALE_TRAIL_FILE_SIZE:-64MB}</maxFileSize>
          <checkIncrement>1 second</checkIncrement>
        </triggeringPolicy>
        <encoder>
          <pattern>${TIME} %m%n</pattern>
        </encoder>
      </appender>
    </then>
    <else>
      <appender name="TRAIL_OUTPUT" class="ch.qos.logback.core.ConsoleAppender">
        <encoder>
          <pattern>${TIME} TRAIL %m%n</pattern>
        </encoder>
      </appender>
    </else>
  </if>

  <!-- A stalled disk costs lines of the trail, and never delays an order. -->
  <appender name="TRAIL" class="ch.qos.logback.classic.AsyncAppender">
    <queueSize>1024</queueSize>
    <discardingThreshold>0</discardingThreshold>
    <neverBlock>true</neverBlock>
    <appender-ref ref="TRAIL_OUTPUT"/>
  </appender>
  <logger name="flashsale.trail" additivity="false">
    <appender-ref ref="TRAIL"/>
  </logger>
</configuration>
