from elastic_controller.cli import main

main()
