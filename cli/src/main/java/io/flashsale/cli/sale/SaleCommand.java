package io.flashsale.cli.sale;

import picocli.CommandLine.Command;

@Command(
        name = "sale",
        description = "Create and change sales.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ApplyCommand.class, ImportCommand.class})
public final class SaleCommand {}
