package io.flashsale.system.harness;

import java.net.URI;

/** One service's base URL. */
public record Http(String baseUrl) {
    public Call get(String path) {
        return call("GET", path);
    }

    public Call post(String path) {
        return call("POST", path);
    }

    public Call call(String method, String path) {
        return new Call(method, URI.create(baseUrl + path));
    }
}
