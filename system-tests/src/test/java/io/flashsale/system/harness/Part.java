package io.flashsale.system.harness;

/** A process of the local stack. */
public record Part(String name) {
    public static final Part INGRESS = new Part("ingress");
    public static final Part PROJECTOR = new Part("projector");
    public static final Part KAFKA = new Part("kafka");
    public static final Part REDIS = new Part("redis");
    public static final Part MYSQL = new Part("mysql");

    @Override
    public String toString() {
        return name;
    }
}
