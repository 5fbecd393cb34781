package io.flashsale.ingress.shop;

import java.net.URI;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.resource.EncodedResourceResolver;

/** Serves the shop's web app, for set-ups with no gateway or CDN in front, and the API's description. */
@RestController
final class ShopPages implements WebMvcConfigurer {
    private final String contentSecurityPolicy;

    /** Signing in fetches from the issuer. The proof-of-work worker is one of the shop's own assets. */
    ShopPages(
            @Value("${flashsale.oidc.issuer:}") String issuer, @Value("${flashsale.oidc.client-id:}") String clientId) {
        String signIn = issuer.isBlank() || clientId.isBlank() ? "" : " " + originOf(URI.create(issuer.strip()));
        contentSecurityPolicy = "default-src 'self'; connect-src 'self'" + signIn + "; img-src 'self' data: https:; "
                + "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    }

    private static String originOf(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority();
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/assets/**")
                .addResourceLocations("classpath:static/assets/")
                .setCacheControl(
                        CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable())
                .resourceChain(true)
                .addResolver(new EncodedResourceResolver());
    }

    @GetMapping({"/", "/index.html", "/sales/**", "/orders/**", "/signed-in"})
    ResponseEntity<Resource> app() {
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_HTML)
                .cacheControl(CacheControl.noCache())
                .header("Content-Security-Policy", contentSecurityPolicy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .body(new ClassPathResource("static/index.html"));
    }

    @GetMapping({"/openapi.json", "/v3/api-docs"})
    ResponseEntity<Resource> openApi() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(new ClassPathResource("openapi.json"));
    }
}
