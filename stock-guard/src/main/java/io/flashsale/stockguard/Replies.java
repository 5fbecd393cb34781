package io.flashsale.stockguard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a hash as a script returns it: fields and values in turn. */
public final class Replies {
    private Replies() {}

    public static Map<String, String> texts(Object hash) {
        List<?> flat = (List<?>) hash;
        Map<String, String> texts = new HashMap<>();
        for (int i = 0; i < flat.size(); i += 2) {
            texts.put((String) flat.get(i), (String) flat.get(i + 1));
        }
        return texts;
    }

    public static Map<String, Long> numbers(Object hash) {
        Map<String, Long> numbers = new HashMap<>();
        texts(hash).forEach((field, text) -> numbers.put(field, Long.parseLong(text)));
        return numbers;
    }
}
