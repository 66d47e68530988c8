import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import opendial.*;
import opendial.bn.distribs.*;
import opendial.modules.ForwardPlanner;
import opendial.modules.ForwardPlanner.PlannerProcess;
import opendial.readers.XMLDomainReader;

/**
 * Reports what Java OpenDial's planner takes each decision to be worth, in tab-separated lines.
 *
 * <p>In: "load FILE HORIZON DISCOUNT", or "add VARIABLE VALUE PROBABILITY ...". Out: a "value N
 * DECISION UTILITY" for each option of the Nth decision, a "said ACT" for the a_m that is left,
 * then "done MS MS", the time that the first decision took.
 */
public class PlannerDriver implements opendial.modules.Module {
    static final List<UtilityTable> decisions = new ArrayList<>();
    static DialogueSystem system;
    static double ms;

    public void start() {}

    public void pause(boolean paused) {}

    public boolean isRunning() {
        return true;
    }

    /** The planner keeps its utilities to itself, so its own method is called once more. */
    public void trigger(DialogueState state, Collection<String> updated) {
        if (state.getActionNodeIds().isEmpty()) {
            return;
        }
        try {
            var process = new ForwardPlanner(system).new PlannerProcess(new DialogueState());
            var ended = PlannerProcess.class.getDeclaredField("isTerminated");
            var values = PlannerProcess.class.getDeclaredMethod(
                    "getQValues", DialogueState.class, int.class);
            ended.setAccessible(true);
            values.setAccessible(true);
            ended.set(process, false);
            long began = System.nanoTime();
            var found = values.invoke(process, state.copy(), system.getSettings().horizon);
            ms = decisions.isEmpty() ? (System.nanoTime() - began) / 1e6 : ms;
            decisions.add((UtilityTable) found);
        } catch (ReflectiveOperationException error) {
            throw new RuntimeException(error.getCause() == null ? error : error.getCause());
        }
    }

    static void obey(String[] words) {
        if (words[0].equals("add")) {
            CategoricalTable.Builder table = new CategoricalTable.Builder(words[1]);
            for (int i = 2; i < words.length; i += 2) {
                table.addRow(words[i], Double.parseDouble(words[i + 1]));
            }
            system.addContent(table.build());
            return;
        }
        var domain = XMLDomainReader.extractDomain(words[1]);
        system = new DialogueSystem();
        system.detachModule(opendial.modules.RemoteConnector.class);
        system.detachModule(opendial.modules.DialogueRecorder.class);
        domain.getSettings().modules.clear();
        system.changeDomain(domain);
        system.getSettings().showGUI = false;
        system.getSettings().horizon = Integer.parseInt(words[2]);
        system.getSettings().discountFactor = Double.parseDouble(words[3]);
        Settings.maxSamplingTime = 600_000; // so that its time limit cuts nothing off
        system.attachModule(new PlannerDriver());
        system.startSystem();
    }

    public static void main(String[] arguments) throws IOException {
        PrintStream out = new PrintStream(new BufferedOutputStream(System.out), false, "UTF-8");
        System.setOut(System.err);
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = in.readLine()) != null; decisions.clear()) {
            try {
                obey(line.split("\t"));
            } catch (RuntimeException error) {
                out.println("error\t" + String.valueOf(error).replaceAll("\\s+", " "));
            }
            for (int n = 0; n < decisions.size(); n++) {
                for (var row : decisions.get(n).getRows()) {
                    String text = row.removePrimes().toString().replaceAll("\\s+", " ");
                    out.println("value\t" + n + "\t" + text + "\t" + decisions.get(n).getUtil(row));
                }
            }
            if (system.getState().hasChanceNode("a_m")) {
                out.println("said\t" + system.getContent("a_m").getBest());
            }
            out.println("done\t" + ms + "\t" + ms);
            out.flush();
        }
        System.exit(0);
    }
}
