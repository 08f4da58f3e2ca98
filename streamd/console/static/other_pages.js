// The pages that main.js loads a moment later, so that the visits do not wait for them.

export { CameraPage } from "./cameras/camera_page.js";
export { CamerasPage } from "./cameras/cameras_page.js";
export { ObjectsPage } from "./objects/objects_page.js";
export { PeoplePage } from "./people/people_page.js";
export { PersonPage } from "./people/person_page.js";
export { SettingsPage } from "./settings/settings_page.js";
export { SetupPage } from "./settings/setup_page.js";
export { TracksPage } from "./visits/tracks_page.js";
