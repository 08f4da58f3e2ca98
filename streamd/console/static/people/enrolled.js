// People and pets are enrolled alike, and share their pages.

import { get } from "../lib/api.js";
import { useLoaded } from "../lib/loading.js";

export const isPetId = (id) => id.startsWith("pet-");

/** Return the API's address for the list of pets, or of people. */
export const listAddress = (isPet) => (isPet ? "pets" : "people");

/** Return the people and then the pets, or none until they have loaded. */
export function useEveryone(every) {
  const load = async () => (await Promise.all([get("people"), get("pets")])).flat();
  return useLoaded(load, "everyone", every).data ?? [];
}
