package io.flashsale.system.harness;

/** The private API, with the admin's token. */
public record BackOffice(Http http, String token) {
    /** Creates or updates the sale, which must succeed. */
    public Sale apply(Sale sale) {
        put(sale).expectSuccess();
        return sale;
    }

    public Answer put(Sale sale) {
        return call("PUT", "/sales/" + sale.id()).json(sale.document()).send();
    }

    public Answer get(String path) {
        return call("GET", path).send();
    }

    public Answer post(String path) {
        return call("POST", path).send();
    }

    /** A request for a path below {@code /api/admin}. */
    public Call call(String method, String path) {
        return http.call(method, "/api/admin" + path).bearer(token);
    }
}
