package io.flashsale.ingress.http;

import org.eclipse.jetty.server.Request;

/** Limits the requests that no {@link Route} can count against a shopper. Nothing here may block. */
public interface Strangers {
    /** Throws a refusal if a request that is bound for Spring MVC is one too many. */
    void admit(Request request, String path);

    /** Counts a request whose token or signature did not hold, and says whether it was within the allowance. */
    boolean tolerateUnproven(Request request);
}
