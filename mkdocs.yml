# The manual. `mkdocs serve` shows it, and `mkdocs build` writes it to site/.
site_name: nao_dialogue
strict: true
use_directory_urls: false  # so that the built pages also open as files

theme:
  name: readthedocs
  highlightjs: false  # it would be fetched from the network
  navigation_depth: 2
extra_css: [manual.css]
hooks: [scripts/manual.py]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight: {noclasses: true}
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            allow_inspection: false  # read the source, and never import it
            filters: ["!^_"]
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_labels: false
            show_root_full_path: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false

nav:
  - Start here: index.md
  - First steps:
      - start/install.md
      - start/first_conversation.md
  - For teachers:
      - teacher/lesson.md
      - teacher/quiz.md
      - teacher/questions.md
      - teacher/screen.md
      - teacher/profiles.md
      - teacher/teach.md
      - teacher/help.md
      - teacher/camera.md
  - For a study:
      - study/wizard.md
      - study/settings.md
      - study/recordings.md
      - study/privacy.md
      - study/learning.md
      - study/rewards.md
      - study/gymnasium.md
  - For authors:
      - author/tutorial.md
      - author/testing.md
      - author/understanding.md
      - author/languages.md
      - author/values.md
      - author/forms.md
      - author/python.md
      - author/talk.md
      - author/subtasks.md
      - author/planning.md
      - author/vision.md
      - author/screen.md
      - author/opendial.md
  - For integrators:
      - integrator/plugins.md
      - integrator/language_model.md
      - integrator/real_robot.md
      - integrator/ros.md
      - integrator/ros4hri.md
      - integrator/actions.md
      - integrator/parameters.md
      - integrator/rqt.md
      - integrator/faults.md
  - Concepts:
      - concepts/belief.md
      - concepts/turns.md
      - concepts/hierarchy.md
      - concepts/learning.md
      - concepts/glossary.md
  - Reference:
      - reference/commands.md
      - reference/topics.md
      - reference/rules.md
      - reference/hierarchy.md
      - reference/noise.md
      - reference/players.md
      - reference/learning.md
      - reference/robot.md
      - reference/speech.md
      - reference/interruption.md
      - reference/voice.md
      - reference/recording.md
      - reference/stages.md
      - reference/api.md
  - The project:
      - architecture.md
      - figures.md
      - contributing.md
