package io.flashsale.system.cluster;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Unchecked;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** A self-signed certificate for 127.0.0.1, in the forms that servers and clients take. */
record Identity(Path keyStore, Path trustStore, Path certificate, Path key) {
    static final String STORE_PASSWORD = "for-tests";

    private static final String ALIAS = "server";

    static Identity createIn(Servers folder) {
        Path keyStore = folder.file("key.p12");
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                keyStore.toString()));
        keytool.addAll(List.of("-genkeypair", "-keyalg", "RSA", "-alias", ALIAS, "-storepass", STORE_PASSWORD));
        keytool.addAll(List.of("-dname", "CN=test", "-ext", "SAN=IP:" + Servers.HOST));
        Outcome.of(new ProcessBuilder(keytool)).succeeded();
        return Unchecked.get(() -> {
            char[] password = STORE_PASSWORD.toCharArray();
            KeyStore own = KeyStore.getInstance(keyStore.toFile(), password);
            KeyStore trusted = KeyStore.getInstance("PKCS12");
            trusted.load(null, null);
            trusted.setCertificateEntry(ALIAS, own.getCertificate(ALIAS));
            try (OutputStream file = Files.newOutputStream(folder.file("trust.p12"))) {
                trusted.store(file, password);
            }
            return new Identity(
                    keyStore,
                    folder.file("trust.p12"),
                    folder.write(
                            "cert.pem",
                            pem("CERTIFICATE", own.getCertificate(ALIAS).getEncoded())),
                    folder.write(
                            "key.pem",
                            pem("PRIVATE KEY", own.getKey(ALIAS, password).getEncoded())));
        });
    }

    private static String pem(String label, byte[] content) {
        String text = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return "-----BEGIN " + label + "-----\n" + text + "\n-----END " + label + "-----\n";
    }
}
