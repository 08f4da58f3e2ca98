"""Bridges to MQTT and NATS brokers. Each is a process of its own, so none can hold up the pipeline."""
