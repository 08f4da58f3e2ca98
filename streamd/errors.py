"""The exceptions for failures that the user can act on. The command line prints each as one line."""


class MalformedMessage(Exception):
    """Another process sent something that cannot be decoded, or that was not expected. It is counted and dropped."""


class StreamdError(Exception):
    """The message names the cause and holds no secret."""


class ConfigError(StreamdError):
    """A setting is wrong."""


class SourceError(StreamdError):
    """A camera, video or photo cannot be read."""


class ModelError(StreamdError):
    """A cascade, network or calibration is missing or broken."""


class GalleryError(StreamdError):
    """The gallery cannot be opened or changed as asked."""


class BackupError(StreamdError):
    """A backup cannot be written, or cannot be restored."""


class NotRunning(StreamdError):
    """No daemon answers."""


class JournalError(StreamdError):
    """The journal cannot be read, written or reached."""


class EventsExpired(JournalError):
    """Some of the events that a subscriber asked for are gone. Iterating again gives those that are left."""


class EnrolmentError(StreamdError):
    """A picture holds no face that is fit to enrol."""


class UnlikeError(StreamdError):
    """What was to be added is unlike what is enrolled under that name, so the user must confirm it."""


class TrainingError(StreamdError):
    """The samples do not allow what was asked."""


class CatalogueError(StreamdError):
    """The catalogue of objects cannot be opened or changed as asked."""


class ObjectEnrolmentError(StreamdError):
    """The pictures make no model of an object. The message says what to photograph instead."""


class UnfitPictureError(ObjectEnrolmentError):
    """One of the photos cannot be used. `number` counts from 0."""

    def __init__(self, number: int, reason: str) -> None:
        super().__init__(f"picture {number + 1} {reason}")
        self.number = number
        self.reason = reason
