package io.flashsale.cli.sale;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(name = "apply", description = "Create or update a sale from a YAML or JSON file.")
final class ApplyCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The whole sale. Read as JSON if it ends in .json, else as YAML.")
    Path file;

    @Option(
            names = "--id",
            paramLabel = "SALE",
            description = "The sale's id (default: the file's `id`, or else its name without the extension).")
    @Nullable
    String id;

    @Override
    public void run() {
        SaleFile sale = SaleFile.read(file, id);
        JsonNode stored = new BackOffice(Settings.load())
                .put(BackOffice.salePath(sale.id()), sale.body().toString());
        spec.commandLine()
                .getOut()
                .printf(
                        "%s is at version %s, and runs from %s to %s%s.%n",
                        sale.id(),
                        stored.path("version").asString(),
                        stored.path("startsAt").asString(),
                        stored.path("endsAt").asString(),
                        stored.path("paused").asBoolean() ? " (paused)" : "");
    }
}
