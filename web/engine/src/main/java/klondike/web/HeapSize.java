package klondike.web;

import org.teavm.model.AccessLevel;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Gives TeaVM's {@code Runtime} the {@code maxMemory} method that it lacks. It runs in the compiler. */
public final class HeapSize implements TeaVMPlugin {
    /** A browser does not say how much memory it has, so this is what a phone can spare. */
    private static final long BYTES = 640L << 20;

    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> {
            if (type.getName().equals(Runtime.class.getName())) {
                MethodHolder method = new MethodHolder("maxMemory", ValueType.LONG);
                method.setLevel(AccessLevel.PUBLIC);
                type.addMethod(method);
                ProgramEmitter.create(method, context.getHierarchy())
                        .constant(BYTES)
                        .returnValue();
            }
        });
    }
}
