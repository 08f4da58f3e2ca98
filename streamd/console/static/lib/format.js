// Writes numbers, times and messages as a reader expects them. Times are Unix seconds.

const clock = new Intl.DateTimeFormat([], { timeStyle: "short" });
const dateAndTime = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
const fullDate = new Intl.DateTimeFormat([], { dateStyle: "full" });

export const plural = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const formatClock = (seconds) => clock.format(1000 * seconds);

export const formatTime = (seconds) => dateAndTime.format(1000 * seconds);

export function formatDay(seconds) {
  const day = new Date(1000 * seconds).toDateString();
  const today = new Date();
  const yesterday = new Date(today.getFullYear(), today.getMonth(), today.getDate() - 1);
  if (day === today.toDateString()) return "Today";
  return day === yesterday.toDateString() ? "Yesterday" : fullDate.format(1000 * seconds);
}

export function formatDuration(seconds) {
  if (seconds < 60) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Return today's local date, as in "2027-01-31". */
export const isoToday = () => new Date().toLocaleDateString("sv");

/** Join the parts that are there with dots. */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** Give one of the daemon's messages a capital letter and a full stop, and leave out any system error's number. */
export function sentence(message) {
  const text = message.replace(/\[Errno -?\d+\] /g, "");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/** Return whether two names are one, as the daemon compares them. */
export function isSameName(one, other) {
  const key = (name) => name.trim().normalize().toLowerCase();
  return key(one) === key(other);
}
