"""The first process of a daemon or worker host, which starts and watches the others."""
