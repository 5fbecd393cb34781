package io.flashsale.ingress;

import io.flashsale.events.KafkaClientFile;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** Settings that application.properties cannot express. */
final class DerivedSettings implements EnvironmentPostProcessor {
    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        String kafkaFile = environment.getProperty("flashsale.kafka-config", "");
        environment
                .getPropertySources()
                .addLast(new MapPropertySource("derived", KafkaClientFile.forService(kafkaFile)));
    }
}
