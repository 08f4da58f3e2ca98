"""Checks rules' destinations, and sends a test message."""

from collections.abc import Sequence

import cv2
import numpy as np

from streamd.config.schema import Config, NotifyRule
from streamd.errors import ConfigError
from streamd.notify.destinations import open_destination
from streamd.notify.message import console_address, sample_message


def check_destinations(rules: Sequence[NotifyRule]) -> None:
    """Raise `ConfigError` if an address cannot be used. Nothing is sent."""
    for number, rule in enumerate(rules, 1):
        try:
            open_destination(rule)
        except ConfigError as error:
            raise ConfigError(f"notify[{number}].{error}") from None


def send_test(rule: NotifyRule, config: Config) -> None:
    """Send one message to the rule's destination, and wait for the answer. Raises `ConfigError` or `SendError`."""
    open_destination(rule).send(sample_message(), console_address(config), _test_picture() if rule.picture else None)


def _test_picture() -> bytes:
    picture = np.full((180, 320, 3), 64, np.uint8)
    cv2.putText(picture, "streamd", (70, 102), cv2.FONT_HERSHEY_SIMPLEX, 1.4, (255, 255, 255), 2, cv2.LINE_AA)
    return cv2.imencode(".jpg", picture)[1].tobytes()
