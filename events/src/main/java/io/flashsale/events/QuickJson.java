package io.flashsale.events;

import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Jackson as it is set up wherever it runs for each order. */
public final class QuickJson {
    private QuickJson() {}

    public static JsonMapper.Builder mapper() {
        // A few lasting threads do all the work, and would contend for the default pool of buffers.
        JsonFactory buffersPerThread = JsonFactory.builder()
                .recyclerPool(JsonRecyclerPools.threadLocalPool())
                .build();
        return JsonMapper.builder(buffersPerThread)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .addModule(new CachedTimes())
                .addModule(new ReflectedRecords());
    }
}
