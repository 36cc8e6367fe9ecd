package klondike.web;

import java.util.ArrayList;
import java.util.List;
import klondike.engine.shortest.BeamWeights;
import klondike.engine.state.RuleFamily;
import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/** Tells the compiler which resources go into the module: all the fitted numbers but the networks, which are large. */
public final class SmallResources implements ResourceSupplier {
    @Override
    public String[] supplyResources(ResourceSupplierContext context) {
        List<String> files = new ArrayList<>(List.of(
                BeamWeights.FILE,
                "blind.weights",
                "blind-limited.weights",
                "blind.tactics",
                "blind-draw1.tactics",
                "blind-limited.tactics"));
        for (RuleFamily family : RuleFamily.values()) {
            List.of(".weights", ".schedule", ".chance").forEach(ending -> files.add(family.fileName + ending));
        }
        return files.stream().map(file -> "klondike/engine/fitted/" + file).toArray(String[]::new);
    }
}
