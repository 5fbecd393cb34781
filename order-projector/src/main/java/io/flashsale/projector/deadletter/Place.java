package io.flashsale.projector.deadletter;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a record stands in the dead-letter topic. */
record Place(int partition, long offset) {
    static final Place BEFORE_ALL = new Place(0, -1);

    private static final Pattern ID = Pattern.compile("([0-9]{1,6})-([0-9]{1,18})");

    static Optional<Place> parse(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? Optional.of(new Place(Integer.parseInt(parts.group(1)), Long.parseLong(parts.group(2))))
                : Optional.empty();
    }

    String id() {
        return partition + "-" + offset;
    }
}
