package io.flashsale.cli;

/** Output quotes users' files and servers' answers, which must not break a line or steer the terminal. */
public final class Lines {
    private Lines() {}

    public static String one(String text) {
        return text.replaceAll("\\s*\\p{Cc}[\\s\\p{Cc}]*", " ");
    }
}
