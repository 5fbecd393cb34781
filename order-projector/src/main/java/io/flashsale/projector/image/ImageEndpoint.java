package io.flashsale.projector.image;

import io.flashsale.events.ImageFormat;
import io.flashsale.events.ImageUploaded;
import io.flashsale.events.Limits;
import io.flashsale.projector.backoffice.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ImageEndpoint {
    record UploadedImage(String path) {}

    private final ImageUploads uploads;
    private final ImageRows rows;

    ImageEndpoint(ImageUploads uploads, ImageRows rows) {
        this.uploads = uploads;
        this.rows = rows;
    }

    @PostMapping(path = "/api/admin/images", produces = MediaType.APPLICATION_JSON_VALUE)
    @ResponseStatus(HttpStatus.CREATED)
    UploadedImage upload(InputStream body) throws IOException {
        byte[] content = body.readNBytes(Limits.IMAGE_BYTES + 1);
        if (content.length > Limits.IMAGE_BYTES) {
            throw Refusal.tooLarge("A picture may take up to " + (Limits.IMAGE_BYTES >> 20) + " MiB. Scale it down.");
        }
        ImageUploaded image = ImageUploaded.of(content)
                .orElseThrow(() -> new Refusal(
                        HttpStatus.UNSUPPORTED_MEDIA_TYPE,
                        "unsupported_media_type",
                        "The body must be the bytes of a PNG, JPEG or WebP file"));
        uploads.add(image);
        return new UploadedImage(ImageUploaded.FOLDER + image.name());
    }

    /** An img element sends no token. Only someone who was given the name, or has the picture, can ask for it. */
    @GetMapping(ImageUploaded.FOLDER + "{name}")
    ResponseEntity<byte[]> read(@PathVariable String name) {
        return ImageFormat.ofName(name)
                .flatMap(format -> rows.content(name)
                        .map(ResponseEntity.ok()
                                .contentType(MediaType.parseMediaType(format.mediaType()))
                                .cacheControl(CacheControl.maxAge(Duration.ofDays(365))
                                        .immutable())
                                .header("X-Content-Type-Options", "nosniff")::body))
                .orElseThrow(() -> Refusal.notFound("picture"));
    }
}
