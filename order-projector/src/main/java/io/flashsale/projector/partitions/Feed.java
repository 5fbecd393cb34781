package io.flashsale.projector.partitions;

import io.flashsale.events.Topics;

/** A topic that operators resize, and the consumer group that has to keep up with it. */
public enum Feed {
    ORDERS(Topics.ORDERS, Topics.PROJECTOR_GROUP),
    RESULTS(Topics.RESULTS, Topics.STATUS_GROUP);

    final String topic;
    final String group;

    Feed(String topic, String group) {
        this.topic = topic;
        this.group = group;
    }
}
