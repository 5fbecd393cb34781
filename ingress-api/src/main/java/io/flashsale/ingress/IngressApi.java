package io.flashsale.ingress;

import io.flashsale.stockguard.Gate;
import java.net.URI;
import java.time.Clock;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The public service. It keeps no state of its own, so any instance can answer any request. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class IngressApi {
    public static void main(String[] arguments) {
        SpringApplication.run(IngressApi.class, arguments);
    }

    @Bean
    Gate gate(@Value("${flashsale.redis-url}") URI url) {
        return new Gate(url);
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }
}
