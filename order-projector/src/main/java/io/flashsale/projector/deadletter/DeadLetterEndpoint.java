package io.flashsale.projector.deadletter;

import io.flashsale.events.InvalidField;
import io.flashsale.projector.backoffice.Paging;
import io.flashsale.projector.backoffice.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/admin/dead-letters", produces = MediaType.APPLICATION_JSON_VALUE)
final class DeadLetterEndpoint {
    private static final int MAX_CORRECTION_BYTES = 64 * 1024;

    record Page(List<Letter> deadLetters, @Nullable String next) {}

    private final DeadLetters letters;

    DeadLetterEndpoint(DeadLetters letters) {
        this.letters = letters;
    }

    @GetMapping
    Page list(@RequestParam @Nullable Integer limit, @RequestParam @Nullable String after) {
        Paging paging = Paging.of(limit, after);
        String last = paging.after();
        Place place = last == null
                ? Place.BEFORE_ALL
                : Place.parse(last).orElseThrow(() -> new InvalidField("after", Paging.NOT_A_CURSOR));
        List<Letter> found = letters.after(place, paging.rowsToRead());
        return new Page(paging.page(found), paging.next(found, Letter::id));
    }

    @PostMapping("/{id}/redrive")
    Letter redrive(@PathVariable String id, InputStream body) throws IOException {
        byte[] correction = body.readNBytes(MAX_CORRECTION_BYTES + 1);
        if (correction.length > MAX_CORRECTION_BYTES) {
            throw Refusal.tooLarge("A corrected event may have up to " + MAX_CORRECTION_BYTES / 1024 + " KiB");
        }
        return letters.redrive(placeOf(id), correction.length == 0 ? null : correction);
    }

    @PostMapping("/{id}/dismiss")
    Letter dismiss(@PathVariable String id) {
        return letters.dismiss(placeOf(id));
    }

    private static Place placeOf(String id) {
        return Place.parse(id).orElseThrow(() -> Refusal.notFound("dead letter"));
    }
}
