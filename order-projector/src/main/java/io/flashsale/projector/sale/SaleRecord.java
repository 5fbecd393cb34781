package io.flashsale.projector.sale;

import io.flashsale.events.SaleDefined;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A sale as the record of changes compares it: with items under their skus, so that one new item is one difference. */
final class SaleRecord {
    private SaleRecord() {}

    static ObjectNode of(@Nullable SaleDefined sale) {
        if (sale == null) {
            return JsonMapper.shared()
                    .createObjectNode()
                    .set("items", JsonMapper.shared().createObjectNode());
        }
        ObjectNode fields = JsonMapper.shared().valueToTree(sale);
        fields.remove(List.of("type", "schemaVersion", "id", "updatedAt"));
        var listed = fields.remove("items");
        ObjectNode bySku = fields.putObject("items");
        listed.forEach(item -> bySku.set(((ObjectNode) item).remove("sku").asString(), item));
        return fields;
    }
}
