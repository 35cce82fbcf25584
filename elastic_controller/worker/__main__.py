from elastic_controller.worker.command import main

main()
