package io.flashsale.cli;

import io.flashsale.cli.audit.AuditCommand;
import io.flashsale.cli.bench.BenchCommand;
import io.flashsale.cli.console.ConsoleCommand;
import io.flashsale.cli.deadletters.DeadLettersCommand;
import io.flashsale.cli.partitions.PartitionsCommand;
import io.flashsale.cli.rebuild.RebuildCommand;
import io.flashsale.cli.replay.ReplayCommand;
import io.flashsale.cli.report.ReportCommand;
import io.flashsale.cli.sale.SaleCommand;
import io.flashsale.cli.stack.DownCommand;
import io.flashsale.cli.stack.EnvCommand;
import io.flashsale.cli.stack.LogsCommand;
import io.flashsale.cli.stack.StatusCommand;
import io.flashsale.cli.stack.TestCommand;
import io.flashsale.cli.stack.TokenCommand;
import io.flashsale.cli.stack.UpCommand;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command. A subcommand prints results to its spec's {@code getOut()} and fails with a {@link Failure}. */
@Command(
        name = "flashsale",
        description = "Runs and operates flash sales.",
        versionProvider = Flashsale.Version.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Flashsale {
    private static final List<Class<?>> COMMANDS = List.of(
            UpCommand.class,
            DownCommand.class,
            StatusCommand.class,
            LogsCommand.class,
            EnvCommand.class,
            ConsoleCommand.class,
            TestCommand.class,
            SaleCommand.class,
            TokenCommand.class,
            AuditCommand.class,
            DeadLettersCommand.class,
            ReplayCommand.class,
            RebuildCommand.class,
            ReportCommand.class,
            PartitionsCommand.class,
            BenchCommand.class);

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    /** The version that the build wrote into the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"flashsale " + Flashsale.class.getPackage().getImplementationVersion()};
        }
    }

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(commandLine(args).execute(args));
    }

    /** It has only the command that these arguments name, if they name one, because describing each takes time. */
    public static CommandLine commandLine(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        var root = new CommandLine(new Flashsale());
        (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
        return root.setOut(new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), true))
                .setErr(new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true))
                // A shopper may be called @alice, which picocli would read as a file of arguments.
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, _) -> reportUsage(mistake))
                .setExecutionExceptionHandler((error, command, _) -> reportFailure(error, command));
    }

    private static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        printLine(command, mistake.getMessage() + ". See `" + name + " --help`.");
        return CommandLine.ExitCode.USAGE;
    }

    private static int reportFailure(Exception error, CommandLine command) {
        if (System.getenv("FLASHSALE_DEBUG") != null) {
            error.printStackTrace(command.getErr());
        }
        printLine(
                command,
                error instanceof Failure
                        ? String.valueOf(error.getMessage())
                        : error + ". Set FLASHSALE_DEBUG=1 to see where it happened.");
        return CommandLine.ExitCode.SOFTWARE;
    }

    private static void printLine(CommandLine command, String message) {
        command.getErr().println("flashsale: " + Lines.one(message));
    }
}
