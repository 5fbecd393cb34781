package io.flashsale.events;

import java.lang.reflect.Constructor;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.ValueInstantiators;
import tools.jackson.databind.deser.std.StdValueInstantiator;
import tools.jackson.databind.module.SimpleModule;

/**
 * Has Jackson call constructors by reflection. Its own way, {@code MethodHandle.invokeWithArguments}, adapts the handle
 * anew for each call, which took a third of an event's decoding and seconds of the compiler's time.
 */
final class ReflectedRecords extends SimpleModule {
    private static final long serialVersionUID = 1L;

    @Override
    public void setupModule(SetupContext context) {
        context.addValueInstantiators(new ValueInstantiators.Base() {
            @Override
            public ValueInstantiator modifyValueInstantiator(
                    DeserializationConfig config, BeanDescription.Supplier type, ValueInstantiator usual) {
                return usual instanceof StdValueInstantiator standard
                                && standard.getWithArgsCreator() != null
                                && standard.getWithArgsCreator().getMember() instanceof Constructor<?> constructor
                                && constructor.trySetAccessible()
                        ? new Reflected(standard, constructor)
                        : usual;
            }
        });
    }

    private static final class Reflected extends StdValueInstantiator {
        private final Constructor<?> constructor;

        Reflected(StdValueInstantiator standard, Constructor<?> constructor) {
            super(standard);
            this.constructor = constructor;
        }

        @Override
        public Object createFromObjectWith(DeserializationContext context, Object[] arguments) {
            try {
                return constructor.newInstance(arguments);
            } catch (ReflectiveOperationException e) {
                return context.handleInstantiationProblem(getValueClass(), arguments, rewrapCtorProblem(context, e));
            }
        }
    }
}
