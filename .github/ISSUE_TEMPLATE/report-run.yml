name: Report a run
description: A published result looks wrong, or is compared with something it should not be.
title: "Problem with run "
body:
  - type: input
    id: run
    attributes:
      label: Run
      description: Its digest, id or address.
    validations:
      required: true
  - type: dropdown
    id: problem
    attributes:
      label: What is wrong?
      options:
        - The number or its unit
        - The kernel's output is incorrect
        - It is ranked against runs that are not comparable
        - The credit or the licence
        - Something else
    validations:
      required: true
  - type: textarea
    id: evidence
    attributes:
      label: How do you know?
      description: What you measured or read, and on which GPU.
    validations:
      required: true
