package io.flashsale.system.faults;

import io.flashsale.system.faults.LossyProxy.Protocol;
import io.flashsale.system.harness.Http;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import java.net.URI;

/** An ingress instance that reaches Kafka and Redis through proxies. Closing it kills it for good. */
final class SecondIngress implements AutoCloseable {
    static final Part PART = new Part("ingress-2");

    private final Stack stack;
    private final LossyProxy kafka;
    private final LossyProxy redis;

    SecondIngress(Stack stack) {
        this.stack = stack;
        kafka = new LossyProxy(
                Protocol.KAFKA,
                URI.create("//" + stack.setting("FLASHSALE_KAFKA")).getPort());
        redis = new LossyProxy(Protocol.REDIS, redisUrl().getPort());
    }

    /** Where the instance listens while it runs. */
    static Shop shopOf(Stack stack) {
        return new Shop(new Http("http://" + LossyProxy.HOST + ":" + (stack.port() + 2)), stack.tokens());
    }

    /** Only this instance is missing, so only it gets these options, and they outrank its environment. */
    SecondIngress start(String... javaOptions) {
        String options = "%s -Dflashsale.kafka=%s:%d -Dflashsale.redis-url=redis://%s@%s:%d %s"
                .formatted(
                        stack.cli().settings().get("FLASHSALE_JAVA_OPTS"),
                        LossyProxy.HOST,
                        kafka.port(),
                        redisUrl().getUserInfo(),
                        LossyProxy.HOST,
                        redis.port(),
                        String.join(" ", javaOptions));
        stack.cli()
                .with("FLASHSALE_JAVA_OPTS", options)
                .run("up", "--no-demo", "--ingress=2")
                .succeeded();
        return this;
    }

    LossyProxy kafka() {
        return kafka;
    }

    LossyProxy redis() {
        return redis;
    }

    private URI redisUrl() {
        return URI.create(stack.setting("FLASHSALE_REDIS_URL"));
    }

    @Override
    public void close() {
        try (kafka;
                redis) {
            stack.kill(PART);
            stack.run("up", "--no-demo", "--ingress=1").succeeded();
        }
    }
}
