package io.flashsale.stockguard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Lua file, behind the prelude that all scripts share. */
public record Script(String source, String sha1) {
    private static final String PRELUDE = read(Script.class, "prelude");

    /** Joins each {@code name.lua} from the resource folder that matches the owner's package. */
    public static Script load(Class<?> owner, String... names) {
        return of(Stream.of(names).map(name -> read(owner, name)).collect(Collectors.joining()));
    }

    /** Makes a script about one sale into one for {@link Gate#forEachSale}. */
    public static Script loadForEachSale(Class<?> owner, String name) {
        return of("local function once(KEYS, ARGV)\n" + read(owner, name) + "end\n"
                + read(Script.class, "for_each_sale"));
    }

    private static Script of(String body) {
        String source = PRELUDE + body;
        try {
            byte[] digest = MessageDigest.getInstance("SHA-1").digest(source.getBytes(UTF_8));
            return new Script(source, HexFormat.of().formatHex(digest));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String read(Class<?> owner, String name) {
        try (InputStream file = requireNonNull(owner.getResourceAsStream(name + ".lua"), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
