package io.flashsale.projector;

import io.flashsale.stockguard.Gate;
import java.net.URI;
import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The private service. It owns MySQL: it decides orders, keeps Redis true to it, and serves the back office. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class OrderProjector {
    public static void main(String[] arguments) {
        SpringApplication.run(OrderProjector.class, arguments);
    }

    @Bean
    Gate gate(@Value("${flashsale.redis-url}") URI url) {
        return new Gate(url);
    }

    /** Ticks in milliseconds, as MySQL and Redis do, so that a time reads the same from every store. */
    @Bean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
