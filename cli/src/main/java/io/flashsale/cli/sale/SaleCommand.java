package io.flashsale.cli.sale;

import picocli.CommandLine.Command;

@Command(
        name = "sale",
        description = "Create and change sales.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {ApplyCommand.class})
public final class SaleCommand {}
