package io.flashsale.projector.backoffice;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Problem documents, in place of Tomcat's HTML, for requests too malformed to reach Spring. */
@Component
final class EarlyProblems implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        // The valve that was added last reports first.
        tomcat.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new Report()));
    }

    private static final class Report extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, @Nullable Throwable failure) {
            HttpStatus status = HttpStatus.resolve(response.getStatus());
            if (status == null || !status.isError() || !response.setErrorReported()) {
                return;
            }
            Refusal refusal = Problems.fromStatus(status, "The request's path or headers are malformed or too long");
            response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
            try {
                Writer out = response.getReporter();
                if (out != null) {
                    out.write(JsonMapper.shared()
                            .writeValueAsString(Map.of(
                                    "status", status.value(),
                                    "title", status.getReasonPhrase(),
                                    "code", refusal.code(),
                                    "detail", refusal.getMessage())));
                    response.finishResponse();
                }
            } catch (IOException e) {
                getContainer().getLogger().debug("The client left before its answer", e);
            }
        }
    }
}
