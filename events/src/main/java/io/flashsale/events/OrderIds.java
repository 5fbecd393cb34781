package io.flashsale.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The layout of an order id: {@code o}, the sale's tag, the Redis shard, and a keyed hash, all in hex.
 *
 * <p>The tag finds the order in Redis and keeps a sale's rows together in MySQL. The leading letter keeps a spreadsheet
 * from reading the id as a number.
 */
public final class OrderIds {
    public static final int SHARDS = 16;
    public static final int LENGTH = 32;

    private static final HexFormat HEX = HexFormat.of();
    private static final int TAG_END = 11;
    private static final int HASH_BYTES = (LENGTH - TAG_END - 1) / 2;

    private OrderIds() {}

    /** The start of every order id of this sale. The back office refuses a sale whose tag is taken. */
    public static String saleTag(String sale) {
        long hash = UUID.nameUUIDFromBytes(sale.getBytes(UTF_8)).getMostSignificantBits();
        return "o" + HEX.toHexDigits(hash >>> 24, TAG_END - 1);
    }

    /** The shard that holds the sale with this tag. */
    public static int homeShard(String saleTag) {
        return HexFormat.fromHexDigit(saleTag.charAt(TAG_END - 1));
    }

    public static String of(String saleTag, int shard, byte[] keyedHash) {
        return saleTag + HEX.toLowHexDigit(shard) + HEX.formatHex(keyedHash, 0, HASH_BYTES);
    }

    /** Text that sorts after every id with this start, and before any later id. */
    public static String after(String prefix) {
        return prefix + "~";
    }

    public static String saleTagOf(String orderId) {
        return orderId.substring(0, TAG_END);
    }

    public static int shardOf(String orderId) {
        return HexFormat.fromHexDigit(orderId.charAt(TAG_END));
    }

    public static boolean isWellFormed(@Nullable String id) {
        if (id == null || id.length() != LENGTH || id.charAt(0) != 'o') {
            return false;
        }
        for (int i = 1; i < LENGTH; i++) {
            char c = id.charAt(i);
            if ((c < '0' || c > '9') && (c < 'a' || c > 'f')) {
                return false;
            }
        }
        return true;
    }
}
