package io.flashsale.ingress.http;

import io.flashsale.ingress.metrics.RefusalMeters;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;

/** Gives Spring MVC's endpoints the same problem documents as the direct routes. */
@RestControllerAdvice
final class ProblemAdvice {
    @ExceptionHandler
    ResponseEntity<byte[]> refuse(Exception failure, HttpServletRequest request) {
        Refusal refusal = Refusals.of(failure);
        RefusalMeters.count(refusal.code(), request.getRequestURI());
        var answer = ResponseEntity.status(refusal.status());
        Exchange.headersOf(refusal).forEach(header -> answer.header(header.getName(), header.getValue()));
        return answer.header(HttpHeaders.CACHE_CONTROL, "no-store").body(refusal.body());
    }

    /** The caller hung up, so there is nobody to answer. */
    @ExceptionHandler(AsyncRequestNotUsableException.class)
    void ignore() {}
}
