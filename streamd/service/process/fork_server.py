"""The fork server imports this module last. Nothing else may, since importing it changes the process."""

import gc

from streamd.service.process.child import set_death_signal

set_death_signal()
gc.freeze()  # A collection writes to every object that it visits, so each child would get a copy of their pages.
