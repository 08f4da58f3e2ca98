# Examples for Home Assistant. Replace `home` with your `node`, and `ada`, `parcel` and `door` with your own names.
# To get the messages on a phone, replace notify.persistent_notification with its notify.mobile_app_… action.
#
# An entity is `unavailable` while streamd, the broker or Home Assistant restarts, and then gets its old state back.
# Each trigger here leaves that change out.

- id: streamd_stranger
  alias: A stranger has come
  mode: queued
  triggers:
    - trigger: state
      entity_id: event.streamd_home_visit
      not_from: unavailable
      not_to: [unavailable, unknown]
  conditions:
    - "{{ trigger.from_state is not none and trigger.to_state.attributes.event_type == 'unknown' }}"
  actions:
    - action: notify.persistent_notification
      data:
        message: "A stranger at {{ trigger.to_state.attributes.camera }}"
        data:
          image: "{{ state_attr('image.streamd_home_last_visit', 'entity_picture') }}"

- id: streamd_resident
  alias: Ada has come
  triggers:
    - trigger: state
      entity_id: binary_sensor.streamd_home_ada_present
      from: "off"
      to: "on"
  actions:
    - action: notify.persistent_notification
      data:
        message: Ada has come

- id: streamd_object
  alias: The parcel is gone
  triggers:
    - trigger: state
      entity_id: binary_sensor.streamd_home_parcel_present
      from: "on"
      to: "off"
  actions:
    - action: notify.persistent_notification
      data:
        message: The parcel is gone

- id: streamd_count
  alias: Somebody is at the door
  triggers:
    - trigger: state
      entity_id: sensor.door_people
      from: "0"
      not_to: [unavailable, unknown]
  actions:
    - action: notify.persistent_notification
      data:
        message: Somebody is at the door
