package io.flashsale.ingress.admission;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.concurrent.ThreadLocalRandom;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.logicsquad.nanocaptcha.image.ImageCaptcha;
import net.logicsquad.nanocaptcha.image.backgrounds.FlatColorBackgroundProducer;
import net.logicsquad.nanocaptcha.image.noise.CurvedLineNoiseProducer;
import net.logicsquad.nanocaptcha.image.renderer.DefaultWordRenderer;

/** Draws a sum, rippled and struck through. */
final class SumPicture {
    private static final int WIDTH = 200;
    private static final int HEIGHT = 64;

    private SumPicture() {}

    static String dataUrlOf(String sum) {
        ImageCaptcha captcha = new ImageCaptcha.Builder(WIDTH, HEIGHT)
                .addBackground(new FlatColorBackgroundProducer(Color.WHITE))
                .addContent(() -> sum, SumPicture::spaceOut)
                .addNoise(new CurvedLineNoiseProducer(Color.BLACK, 1.5f))
                .addFilter()
                .build();
        var png = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would go through a temporary file.
        try (var output = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(captcha.getImage(), "png", output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }

    /** Left to itself, the library sets characters so close that people misread them. */
    private static void spaceOut(String sum, BufferedImage image) {
        for (int i = 0; i < sum.length(); i++) {
            new DefaultWordRenderer.Builder()
                    .xOffset((i + 0.5) / (sum.length() + 1))
                    .yOffset(ThreadLocalRandom.current().nextDouble(0.2, 0.35))
                    .build()
                    .render(sum.substring(i, i + 1), image);
        }
    }
}
